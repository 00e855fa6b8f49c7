export const SKAFFOLD_FILES = ['skaffold.yaml', 'skaffold.yml'];
