"""Words: the spec's text, the referee's messages, and how typed names are compared."""
