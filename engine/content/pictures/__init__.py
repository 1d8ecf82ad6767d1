"""Pictures that are rendered from documents, and kept in the project under the key of their inputs."""
