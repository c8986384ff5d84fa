# A front for CMake. Each target installs what it lacks, builds and runs; docs/install.md lists them.
.PHONY: bench build test fuzz accuracy package lint clean
.NOTPARALLEL:
.SILENT:

# ARGS reaches the shell as it was typed: make must not expand a $ in it.
unexport ARGS

bench: build
	build/cranebench run $(if $(PROFILE),--profile $(PROFILE)) $(value ARGS)

build:
	scripts/setup
	scripts/build build -DCRANEBENCH_TESTS=OFF

test:
	scripts/setup test
	scripts/build build -DCRANEBENCH_TESTS=ON
	cd build && ctest --output-on-failure --no-tests=error --parallel "$$(nproc)" $(value ARGS)

fuzz:
	scripts/setup fuzz
	scripts/fuzz $(value ARGS)

accuracy: build
	scripts/setup accuracy
	scripts/accuracy build $(value ARGS)

package: build
	scripts/setup package
	cd build && cpack

lint:
	scripts/setup test lint
	scripts/lint $(value ARGS)

clean:
	rm -rf build build-*/
