"""What a campaign adds to the rules of each adventure: what it keeps, its story, and the way on."""
