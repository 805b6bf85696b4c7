"""Painters: each turns a size in pixels into a surface, and keeps no state."""
