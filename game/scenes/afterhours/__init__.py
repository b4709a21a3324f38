"""After Hours in the window. `flow` says which scene shows a run."""
