"""Pictures made from plain data: matplotlib charts, and small drawings in HTML."""
