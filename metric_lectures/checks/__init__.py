"""Finding a lecture's layout, timing and catalogue faults without rendering it."""
