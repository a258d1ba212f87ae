"""Games that were played or simulated: their tallies, and how they compare with the theory."""
