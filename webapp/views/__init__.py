"""The pages and the JSON API, a Flask blueprint each."""
