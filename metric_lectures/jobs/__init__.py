"""Work on chapters: the jobs, the pool of workers that runs them, and the cache of their results."""
