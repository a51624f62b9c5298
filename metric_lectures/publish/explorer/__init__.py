"""`explorer.html`: the lecture's dashboard as one offline page. Python works out every number it shows."""
