"""How the bots of `analysis.bots` think."""
