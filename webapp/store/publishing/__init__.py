"""What a designer has given to others: short links, published levels and sets, and takedown."""
