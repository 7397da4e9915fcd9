"""How players fared: their reports, and the pages on which the designer reads them."""
