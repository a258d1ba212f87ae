"""The teacher's own panels: classes, pairs and printing."""
