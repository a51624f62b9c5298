"""The pictures that only this lecture uses."""
