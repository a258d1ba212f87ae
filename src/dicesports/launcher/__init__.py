"""Opening the kit: the Jupyter server, its start page, and the teacher's copies of the lessons."""
