"""The widgets that only this lecture uses."""
