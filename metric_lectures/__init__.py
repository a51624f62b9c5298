"""What lectures are made with, and what they are turned into. Only `metric_lectures.stage` is public."""
