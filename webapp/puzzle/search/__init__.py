"""What the generator and the tuner share: a budget, dice, stacks of grids, and the climb."""
