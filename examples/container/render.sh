# One ConfigMap per page. It sees only its declared inputs, and has no network.
for page in pages/*.html; do
  name=${page##*/}
  printf -- '---\napiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: page-%s\ndata:\n  %s: |\n' "${name%.html}" "$name"
  sed 's/^/    /' "$page"
done
