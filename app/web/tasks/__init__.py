"""What jobs do: each task is the body of a request, and the work that it asks for."""
