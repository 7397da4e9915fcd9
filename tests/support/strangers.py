def client_at(app, address="198.51.100.7", **headers):
    """Flask's test client, as if it came from another machine. Nothing goes over a network."""
    client = app.test_client()
    client.environ_base["REMOTE_ADDR"] = address
    client.environ_base.update({f"HTTP_{name.upper()}": text for name, text in headers.items()})
    return client
