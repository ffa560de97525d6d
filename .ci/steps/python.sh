# The wheel, built and then tested from a fresh environment outside the checkout.

export CARGO_TARGET_DIR=$root/target/python
cargo clippy --quiet --locked --release --manifest-path bindings/python/Cargo.toml -- -D warnings
"$tools/python/bin/mypy" --strict --cache-dir "$scratch/mypy" bindings/python/{python/noughts,examples,benches}

rm -f target/packages/noughts-*.whl
"$tools/python/bin/pip" wheel --quiet --disable-pip-version-check --no-deps --wheel-dir target/packages ./bindings/python

python3 -m venv "$scratch/python"
cp -r bindings/python/{examples,tests} "$scratch/python"
cd "$scratch/python"
bin/pip install --quiet --disable-pip-version-check "$root"/target/packages/noughts-*abi3*.whl pytest dask pandas gymnasium mypy==2.5.0
bin/python -m mypy.stubtest noughts
bin/pytest --quiet tests
bin/python examples/many_games.py
# shellcheck disable=SC2016 # The backquotes are Markdown's.
sed -n '/^```python/,/^```/{/^```/!p}' "$root/bindings/python/README.md" | bin/python
