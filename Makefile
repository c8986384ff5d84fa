# A front for CMake. Each target installs what it lacks, builds and runs; docs/install.md lists them.
.PHONY: bench build install-libraries test distributions fuzz accuracy package lint clean
.NOTPARALLEL:
.SILENT:

# ARGS reaches the shell as it was typed: make must not expand a $ in it.
unexport ARGS

# The first command that needs the adapters of the installed libraries compiles them, and keeps them for the next.
compile_adapters = build/cranebench list >/dev/null

bench: build
	build/cranebench run $(if $(PROFILE),--profile $(PROFILE)) $(value ARGS)

build:
	scripts/setup
	scripts/build build -DCRANEBENCH_TESTS=OFF
	$(compile_adapters)

install-libraries:
	scripts/setup
	scripts/install-libraries

test:
	scripts/setup test
	scripts/build build -DCRANEBENCH_TESTS=ON
	$(compile_adapters)
	cd build && ctest --output-on-failure --no-tests=error --parallel "$$(nproc)" $(value ARGS)

distributions:
	scripts/distributions $(value ARGS)

fuzz:
	scripts/setup fuzz
	scripts/fuzz $(value ARGS)

accuracy: build
	scripts/setup test accuracy
	scripts/build build -DCRANEBENCH_TESTS=ON bench-race-rates
	python3 tests/accuracy/measure.py build $(value ARGS)

package: build
	scripts/setup package
	cd build && cpack

lint:
	scripts/setup test lint
	scripts/lint $(value ARGS)

clean:
	rm -rf build build-*/
