"""Comparing a violation or an event with what it should say."""


def said(report):
    """Its basis and English message, or None for no violation."""
    return report and f"{report.basis}: {report.message}"
