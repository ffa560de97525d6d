cargo test --quiet --manifest-path examples/service/Cargo.toml --locked
examples/service/load.sh 1 dev
