"""Searching the papers, and showing one."""
