"""Taking the class's votes and results, and comparing them with the theory."""
