- id: preflint
  name: preflint
  description: Finds what will refuse, stall or silently not happen when a cluster is installed from these files.
  entry: preflint
  language: node
  # A change to one file can break another, so the whole repository is checked, once.
  pass_filenames: false
  files: \.(ya?ml|json|tf|tfvars|tpl|ign|bu|butane)$
