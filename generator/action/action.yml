name: extgen
description: Lint MCP extension specs, check that their package is current, and stop breaking changes.

inputs:
  working-directory:
    description: The folder that holds extgen.config.json.
    default: .
  against:
    description: The baseline, as for `extgen check --against`. By default, the base of the change.
    default: ""
  policy:
    description: new-identifier or lifecycle. By default, the config's.
    default: ""
  strict:
    description: Whether changes that need review fail the gate too.
    default: "false"
  lint:
    description: Whether to run `extgen lint`.
    default: "true"

# Inputs reach the scripts through the environment only. Each check runs even if the one before it failed.
runs:
  using: composite
  steps:
    - name: Lint the specs
      if: ${{ inputs.lint == 'true' }}
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      run: bash "$GITHUB_ACTION_PATH/run.sh" lint

    - name: Check that the committed package is current
      if: ${{ !cancelled() }}
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      run: bash "$GITHUB_ACTION_PATH/run.sh" package

    - name: Compare the specs with the baseline
      if: ${{ !cancelled() }}
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        AGAINST: ${{ inputs.against }}
        POLICY: ${{ inputs.policy }}
        STRICT: ${{ inputs.strict }}
      run: bash "$GITHUB_ACTION_PATH/run.sh" gate
