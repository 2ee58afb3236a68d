"""Records: positions, lines of notation and expectations, and judging them."""
