# SPDX-License-Identifier: BSD-2-Clause
# words: 5ab0 0009 9200
	movw $(1<<3)|1, r0
	loadw (2+2)(r1,r0), r0
