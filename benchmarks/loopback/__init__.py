"""The loopback server: a fake Discord on 127.0.0.1, with simulated players, for running the real `cardnight` process."""
