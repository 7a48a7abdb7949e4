"""Keeping the record in step with WAHA and Paperless-ngx."""
