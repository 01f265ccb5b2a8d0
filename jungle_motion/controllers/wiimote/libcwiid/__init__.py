"""libcwiid, which reads and stamps the reports of a remote on Linux's Bluetooth."""
