# SPDX-License-Identifier: BSD-2-Clause

# The peer.  Debian 12 is the last release with a GCC whose CR16 port builds.
$(call pin-source,peer-binutils,binutils@bookworm,binutils_2.40.orig.tar.xz,\
    d78c2d2eb24a9be1e02f8854cb1bd435556d7f584fb6bfb6b07e6527d43fc41d)
$(call pin-source,peer-gcc,gcc-11@bookworm,gcc-11_11.3.0.orig.tar.gz,\
    6190e4bdef10a2a1832dde8e96b3ae2bc38fbd5a3dcf4659f37d64823a45c4a6,gcc-11.3.0-dfsg.tar.xz)
$(call pin-source,peer-newlib,newlib@bookworm,newlib_3.3.0.orig.tar.gz,\
    58dd9e3eaedf519360d92d84205c3deef0b3fc286685d1c562e245914ef72c66)

PEER_TREES := $(call source,peer-binutils) $(call source,peer-gcc)
$(call cached-step,peer-compiler,tests/bench/peer/build-compiler $(PEER_TREES),,$(PEER_TREES))
PEER_TREES := $(call source,peer-newlib) $(call source,picolibc)
$(call cached-step,peer-libraries,\
    tests/bench/peer/build-libraries $(call result,peer-compiler) $(PEER_TREES),\
    tests/bench/peer/system.c $(call result-key,peer-compiler),\
    $(PEER_TREES) $(call packages,meson ninja-build))

# Other people's part of the corpus.  Its programs call the tree of NAME "@NAME".
CORPUS_SOURCES := $(BUILD)/bench/sources
CORPUS_TREES :=
corpus-source = $(call pin-source,$1,$2,$3,$4)$(eval CORPUS_TREES += $(BUILD)/bench/$1.linked)\
    $(call rule,$(BUILD)/bench/$1.linked,| $(call source,$1),mkdir -p $(CORPUS_SOURCES) && \
        ln -sfn $(call source,$1) $(CORPUS_SOURCES)/$1 && touch $(BUILD)/bench/$1.linked)
$(call corpus-source,bearssl,bearssl,bearssl_0.6+dfsg.1.orig.tar.xz,\
    102a625bd8f6155260867a50c508df8d8c3f796985dd744df1a68e5cd1a79004)
$(call corpus-source,gsm,libgsm,libgsm_1.0.22.orig.tar.gz,\
    f0072e91f6bb85a878b2f6dbf4a0b7c850c4deb8049d554c65340b3bf69df0ac)
$(call corpus-source,heatshrink,heatshrink,heatshrink_0.4.1.orig.tar.gz,\
    7529a1c8ac501191ad470b166773364e66d9926aad632690c72c63a1dea7e9a6)
$(call corpus-source,inih,libinih,libinih_59.orig.tar.gz,\
    062279922805f5e9a369551a08d5ddb506140fe50774183ffdbb7c22bb97e3f4)
$(call corpus-source,jsmn,jsmn,jsmn_1.1.0.orig.tar.gz,\
    5f0913a10657fe7ec8d5794ccf00a01000e3e1f2f1e1f143c34a0f7b47edcb38)
$(call corpus-source,kissfft,kissfft,kissfft_131.1.0.orig.tar.gz,\
    76c1aac87ddb7258f34b08a13f0eebf9e53afa299857568346aa5c82bcafaf1a)
$(call corpus-source,lwip,lwip,lwip_2.2.1+dfsg1.orig.tar.xz,\
    83729c274c499d3348e9fbbe043a3113f3fa8953e7efddc7c21c7fcbb1f2b7b1)
$(call corpus-source,lz4,lz4,lz4_1.10.0.orig.tar.gz,\
    537512904744b35e232912055ccf8ec66d768639ff3abe5788d90d792ec5f48b)
$(call corpus-source,spandsp,spandsp,spandsp_0.0.6+dfsg.orig.tar.xz,\
    3dcdc611b8a119f1f26540d05e6279c4c1e5cd576271f6d45df431359fc190f9)
$(call corpus-source,zlib,zlib,zlib_1.3.dfsg+really1.3.1.orig.tar.gz,\
    60dd315c07f616887caa029408308a018ace66e3d142726a97db164b3b8f69fb)

corpus-lint-flags = -Itests/bench/corpus/support \
    $(patsubst -I@%,-isystem$(CORPUS_SOURCES)/%,$(filter -I@% -D% -include%,$(file <$1)))
$(foreach path,$(wildcard tests/bench/corpus/*/*.c),\
    $(eval lint-needs.$(path) := $(CORPUS_TREES))\
    $(eval lint-flags.$(path) = $$(call corpus-lint-flags,$(path))))

BENCH_REPORTER := $(BUILD)/bench/report
$(call host-program,$(BENCH_REPORTER),$(wildcard tests/bench/report/*.c),\
    -Itools/common $(GLIB_CFLAGS),$(BUILD)/libcrsim.a $(GLIB_LIBS) -lelf -lm,\
    $(call packages,$(GLIB_PACKAGES)))
$(BENCH_REPORTER): $(BUILD)/libcrsim.a
TEST_NEEDS += $(BENCH_REPORTER)

BENCH_SETS := $(filter $(SETS),$(call sets-with,standard))
BENCH_NEEDS := $(BENCH_REPORTER) $(CORPUS_TREES) $(call result-key,peer-libraries) \
    $(call packages,time)
BENCH_COMMAND = $(BENCH_REPORTER) --jobs $(JOBS)

.PHONY: bench bench-tools bench-docs
## bench: measure crkit beside the peer, which the first run builds (docs/performance.md)
## BENCH='ARGUMENTS': what to measure; BENCH=--help lists the choices
## SEED=N: other inputs for the benchmarks
bench: bench-tools $(call ready,$(BENCH_SETS))
	@$(BENCH_COMMAND) $(if $(SEED),--seed $(SEED)) $(BENCH)

## bench-tools: only the peer, the corpus and the reporter, build/bench/report
bench-tools: $(BENCH_NEEDS)

## bench-docs: measure everything, and rewrite the tables and the plot of docs/performance.md
bench-docs: bench-tools $(call ready,$(call sets-with,standard))
	@$(BENCH_COMMAND) --document docs/performance.md
