"""How the results that several commands share are drawn."""
