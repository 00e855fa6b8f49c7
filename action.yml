# Made by "npm run generate" from src/commands/options.ts and src/action/outputs.ts.
name: Waybill
description: Render once, deploy exactly that. Turns sources into a bundle that
  later jobs deploy or roll back.
branding:
  icon: package
  color: blue
inputs:
  mode:
    description: 'One of: render, deploy, diff, inspect, promote, list, status,
      history, rollback, resume, delete, freeze, unfreeze, run, facts, init,
      keygen.'
    required: true
  source:
    description: 'What to render: a `waybill.yaml`, a chart, a kustomization,
      manifests or an earlier bundle. The default is the working directory. For:
      render, diff, run.'
    default: (not set)
  bundle:
    description: 'The bundle: a file such as `shop.waybill.tgz`, or an `oci://`,
      `artifact://`, `git+https://` or `release://` address. End it in
      `#sha256:DIGEST` to pin it. For: deploy, diff, inspect, promote.'
  folder:
    description: 'The folder that `init` looks at or `keygen` writes to. The default
      is the working directory. For: init, keygen.'
  name:
    description: 'The name of the bundle and its release. Given a name, `deploy` and
      `diff` also take plain manifests. For: render, deploy, diff, status,
      history, rollback, resume, delete, freeze, unfreeze, run.'
    default: (not set)
  namespace:
    description: "The release's home namespace, which holds its history. Objects
      that name no namespace go there too. For: render, deploy, diff, list,
      status, history, rollback, resume, delete, freeze, unfreeze, run."
    default: (not set)
  profile:
    description: 'The profile, such as `staging`. `render` takes several, and by
      default renders all. One per line. For: render, deploy, diff, inspect,
      status, history, rollback, resume, delete, freeze, unfreeze, run.'
    default: (not set)
  app:
    description: 'Works on this app only, and leaves the others alone. One per line.
      For: render, deploy, diff, inspect, status, history, rollback, resume,
      delete, freeze, unfreeze, run.'
    default: (not set)
  config:
    description: 'Takes plain manifests in place of a bundle, and reads their
      deployer and namespace from this config. For: deploy, diff.'
    default: (not set)
  images:
    description: 'Replaces every image of that name, as in
      `web=ghcr.io/org/web:1.4.0`. One per line. For: render, diff, run.'
  build-artifacts:
    description: 'Takes image replacements from the output of `skaffold build
      --file-output`. Unused ones are ignored. For: render, diff, run.'
  pin-images:
    description: 'Adds to every image the digest that its tag has now. For: render, run.'
  values:
    description: "A values file for the source's one chart, or for the charts of
      `--app`. Its values win over the config's. One per line. For: render,
      diff, run."
  set:
    description: "Sets a value for the same charts, like Helm's `--set`. One per
      line. For: render, diff, run."
  set-literal:
    description: 'Like `--set`, but takes the value as plain text, commas and all.
      One per line. For: render, diff, run.'
  local:
    description: 'Uses a local folder in place of a source that an app fetches.
      Among several sources, write `APP=DIR` or `APP/N=DIR`. One per line. For:
      render, run.'
  cluster:
    description: "Checks every profile against this cluster's version and schemas,
      as `waybill facts` saves them. Wins over the config's `cluster`. For:
      render, diff, run."
    default: (not set)
  strict:
    description: 'Makes every warning of the render an error. For: render, run.'
    default: (not set)
  no-cache:
    description: 'Neither reads nor writes the render cache. For: render, diff, run.'
  kubeconfig:
    description: "A kubeconfig's path, or its text, plain or in base64. The default
      is `KUBECONFIG`, or else `~/.kube/config`. For: render, deploy, diff,
      inspect, promote, list, status, history, rollback, resume, delete, freeze,
      unfreeze, run, facts."
    default: (not set)
  context:
    description: "The kubeconfig's context. The default is the one that the profile
      names, or else the current one. Only `status` and `list` take several. One
      per line. For: render, deploy, diff, inspect, promote, list, status,
      history, rollback, resume, delete, freeze, unfreeze, run, facts."
    default: (not set)
  dry-run:
    description: 'Shows the plan, and changes nothing. For: rollback, delete.'
    default: (not set)
  plan:
    description: 'Runs only the plan that `diff` or `--dry-run` showed with this
      value. If the plan has changed since, shows the new one and exits with 4.
      For: deploy, rollback, delete.'
    default: (not set)
  against:
    description: 'Compares with this other bundle, or another profile of the same,
      and needs no cluster. For: diff.'
    default: (not set)
  base:
    description: 'Takes a source in place of a bundle, and compares it with the same
      source at this git commit, in every profile. It needs no cluster and no
      key. For: diff.'
    default: (not set)
  rollback-on-failure:
    description: 'Restores the last good revision if the deploy fails. The command
      still fails. For: deploy, resume, run.'
    default: (not set)
  timeout:
    description: 'How long each app may take, and each of its hooks, tests and
      canary steps, unless it has a `timeout` of its own. The default is 5m.
      For: deploy, rollback, resume, delete, run.'
  grace:
    description: 'How long a pod that crashes or cannot pull its image has to
      recover, unless its app has a `health.grace`. The default is 2m. For:
      deploy, rollback, resume, run.'
  stable-for:
    description: 'How long new pods have to stay ready with no restart, unless their
      app has a `health.stableFor`. The default is 10s. For: deploy, rollback,
      resume, run.'
  no-wait:
    description: 'Does not wait for workloads to be ready. This also skips canaries
      and `verify`. For: deploy, diff, rollback, delete, run.'
  prometheus:
    description: 'The Prometheus for the queries in `verify`. The URL may hold a
      user and a password. For: deploy, resume, run.'
  prometheus-token:
    description: 'A bearer token for that Prometheus. For: deploy, resume, run.'
  skip-older:
    description: "Leaves alone the apps that already run a newer commit than the
      bundle has. The first attempt of a push's run does so by itself, for its
      own commit. For: deploy, diff, run."
    default: (not set)
  adopt:
    description: 'Takes over objects of other releases, or a release that was
      deployed from another repository. For: deploy, diff, rollback, resume,
      run.'
  prune-kind:
    description: 'Allows deleting objects of a protected kind: `Namespace`,
      `CustomResourceDefinition`, `PersistentVolumeClaim` or `PersistentVolume`.
      One per line. For: deploy, diff, rollback, resume, delete, run.'
  allow-commands:
    description: 'Runs the programs that a bundle names: its `before` and `after`
      commands or, when it is rendered again, its `run` checks. Such a bundle is
      refused otherwise. For: render, deploy, rollback, resume, run.'
  skip-commands:
    description: 'Rolls back without `before` and `after` commands and without
      hooks. In a render of a bundle, skips its `run` checks. For: render,
      rollback.'
    default: (not set)
  require-deployed:
    description: 'Refuses a bundle unless GitHub has a record of its successful
      deploy to this profile. One per line. For: deploy.'
    default: (not set)
  record-deployment:
    description: 'Records the deploy as a GitHub deployment, with the profile as its
      environment. For: deploy, resume.'
  reason:
    description: 'Why deploys are frozen. Whoever tries to deploy sees this. For: freeze.'
  for:
    description: 'How long the freeze lasts, such as `2h`. The default is until
      `unfreeze`. For: freeze.'
    default: (not set)
  override-freeze:
    description: 'Goes ahead despite a freeze. The history records that. For:
      deploy, diff, resume, delete, run.'
  preview:
    description: 'Makes a throwaway release in this namespace. Every namespaced
      object goes there, and cluster-scoped ones are left out. For: render,
      deploy, diff, delete, run.'
    default: (not set)
  expires:
    description: 'How long from now until `delete --expired` removes the preview,
      such as `3d`. For: deploy, run.'
    default: (not set)
  expired:
    description: 'Deletes the previews that have expired: in `--namespace`, or else
      in the whole cluster. For: delete.'
    default: (not set)
  to-revision:
    description: 'The revision to restore, as `history` lists it. The default is the
      last good version of each app, so a second rollback goes further back.
      With this it can also go forward. For: rollback.'
    default: (not set)
  to-digest:
    description: 'Restores the revision that ran the bundle with this digest, or
      resumes only that bundle. The first six digits are enough. For: rollback,
      resume.'
    default: (not set)
  history-limit:
    description: 'How many revisions of each app are kept for rollbacks. The default
      is 10. For: deploy, rollback, resume, delete, run.'
  lock-timeout:
    description: 'How long to wait for other deploys of the same apps. The default
      is `--timeout`. For: deploy, rollback, resume, delete, run.'
  lock-ttl:
    description: 'How long the lock outlives this process if it is killed. The
      default is 15s. For: deploy, rollback, resume, delete, run.'
  to:
    description: 'Where the bundle goes, or the file that `facts` writes. `render`
      defaults to a file in the CLI and to a workflow artifact in the Action.
      One per line. For: render, promote, facts.'
    default: (not set)
  retention-days:
    description: "How long a workflow artifact is kept. The default is the
      repository's setting. For: render, promote."
  token:
    description: 'A GitHub token, for artifacts of other runs, GHCR, git on GitHub,
      attestations, deployments and comments. For: render, deploy, diff,
      inspect, promote, resume, run.'
    default: ${{ github.token }}
  plain-http:
    description: 'Reaches OCI registries without TLS. Registries on loopback do not
      need this. For: render, deploy, diff, inspect, promote, run.'
  tool-mirror:
    description: 'Makes the Action download a missing tool from `URL/HOST/PATH` in
      place of `https://HOST/PATH`. For: render, deploy, diff, rollback, resume,
      delete, run.'
  seal-to:
    description: 'Encrypts Secrets to this age public key. `PROFILE=KEY` does so for
      one profile. One per line. For: render.'
    default: (not set)
  unseal-key:
    description: "Decrypts sealed Secrets with this age private key: a file's path,
      or its text. One per line. For: deploy, diff, inspect, status, rollback,
      resume, run."
  secrets:
    description: 'Lets Secrets go to a remote store unencrypted. For: render, promote.'
  sign-key:
    description: "Signs the bundle with this P-256 private key: a PEM file's path,
      or its text. For: render."
    default: (not set)
  keyless:
    description: "Signs the bundle as this workflow. In a public repository, that
      writes to Sigstore's public log. For: render."
    default: (not set)
  verify-key:
    description: "Requires a signature by this public key: a PEM file's path, or its
      text. One per line. For: render, deploy, diff, inspect, promote, rollback,
      resume."
    default: (not set)
  signer-repo:
    description: 'Requires a keyless signature from a workflow run in this
      repository. For: render, deploy, diff, inspect, promote, rollback,
      resume.'
    default: (not set)
  signer-workflow:
    description: 'Also requires that this workflow file signed. For a reusable one,
      write `OWNER/NAME/.github/workflows/FILE[@REF]`. For: render, deploy,
      diff, inspect, promote, rollback, resume.'
    default: (not set)
  signer-ref:
    description: 'Also requires a run for this git ref, such as `refs/tags/v*`. `*`
      stops at a slash, and `**` does not. For: render, deploy, diff, inspect,
      promote, rollback, resume.'
    default: (not set)
  trusted-root:
    description: "Sigstore's trusted roots, as `gh attestation trusted-root` prints
      them. Verification is then offline. For: render, deploy, diff, inspect,
      promote, rollback, resume."
    default: (not set)
  allow-unverified:
    description: 'Accepts a bundle from a remote store with neither a pinned digest
      nor a required signature. For: render, deploy, diff, inspect, promote.'
  hosts:
    description: 'A machine for `files`, or a controller for `k0s`, as
      `[USER@]HOST[:PORT]`. One per line. For: render, deploy, diff, inspect,
      promote, list, status, history, rollback, resume, delete, freeze,
      unfreeze, run, facts.'
    default: (not set)
  target-dir:
    description: 'The folder for `files` apps and their history: on each `--host`,
      or else on this machine. For: render, deploy, diff, inspect, promote,
      list, status, history, rollback, delete, freeze, unfreeze, run.'
    default: (not set)
  k0sctl:
    description: 'A `k0sctl.yaml`, whose controllers are the hosts. For: render,
      deploy, diff, inspect, promote, list, status, history, rollback, resume,
      delete, freeze, unfreeze, run, facts.'
    default: (not set)
  data-dir:
    description: "k0s's data folder on each `--host`. The default is `/var/lib/k0s`.
      For: render, deploy, diff, inspect, promote, list, status, history,
      rollback, resume, delete, freeze, unfreeze, run, facts."
    default: (not set)
  ssh-key:
    description: "The private key for SSH: a file's path, or its text. The default
      is ssh's own. For: render, deploy, diff, inspect, promote, list, status,
      history, rollback, resume, delete, freeze, unfreeze, run, facts."
  known-hosts:
    description: "The hosts' public keys: a file's path, or its text. The default is
      ssh's own. For: render, deploy, diff, inspect, promote, list, status,
      history, rollback, resume, delete, freeze, unfreeze, run, facts."
    default: (not set)
  exit-code:
    description: 'Exits with 3 if `diff` finds a change, or if `status` finds an app
      that is unhealthy or cannot be checked. For: diff, status.'
    default: (not set)
  no-comment:
    description: 'Keeps the Action from commenting on the pull request. For: diff.'
  objects:
    description: "Prints the bundle's objects as one YAML stream, with Secret values
      hidden. For: inspect."
  show-secrets:
    description: 'Shows Secret values in `--objects`. The Action refuses this. For:
      inspect.'
  tail:
    description: "Follows the pods' logs after the deploy, until Ctrl-C. The Action
      refuses this. For: run."
  debug:
    description: 'Logs each request, each program run and the stack of an error,
      without secrets. `RUNNER_DEBUG=1` does too. For: render, deploy, diff,
      inspect, promote, list, status, history, rollback, resume, delete, freeze,
      unfreeze, run, facts, init, keygen.'
outputs:
  bundle:
    description: The bundle's pinned reference, for the `bundle` input of a later job.
  digest:
    description: The bundle's digest.
  name:
    description: The name of the bundle or release.
  profiles:
    description: The bundle's profiles in the order of promotion, as a JSON list for
      a job matrix.
  revision:
    description: The revision that a deploy or rollback added, or the latest one in
      `status`.
  plan:
    description: The value of the plan that `diff` or a dry run shows, for the
      `plan` input of a later job.
  changed:
    description: '`true` if any object was, or would be, changed, or any hook or
      command run. In `facts`: if the file has changed.'
  paused:
    description: '`true` if a canary has paused, and waits for `resume`.'
  healthy:
    description: '`true` if `status` finds every app healthy, or on its way in a deploy.'
  created:
    description: How many objects were, or would be, created.
  updated:
    description: How many objects were, or would be, updated.
  unchanged:
    description: How many objects were already as they should be.
  pruned:
    description: How many objects were, or would be, deleted.
  result-file:
    description: The path of a file with the whole result, as `--json` prints it.
runs:
  using: node24
  main: dist/index.js
