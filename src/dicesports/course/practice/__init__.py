"""Practice that is drawn from the skills, and the pages that it is printed on."""
