"""What the generator and the tuner share: a budget, dice, and grids judged many at once."""
