"""What a player gets: the game, the picture of its link, and the printed sheet."""
