"""What a designer has given to others: short links and sets, and taking them down."""
