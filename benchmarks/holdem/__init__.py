"""Hold'em's computer players, and the opponents that try to exploit them."""
