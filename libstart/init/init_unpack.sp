/* SPDX-License-Identifier: BSD-2-Clause */
/* A routine for __init_table: fills a range from an image that crld --compress-data made.
   A byte n below 128 is followed by n bytes to store.  Any other is followed by a 16-bit distance,
   and repeats the n - 124 bytes that start so far back. */
#include <machine/routine.h>

#define stream r1,r0
#define to r3,r2
#define end r5,r4
#define count r6
#define from r9,r8

FUNC(__init_unpack)
	movw	$0, r11
.Ltoken:
	loadb	0(stream), count
	movzb	count, count
	addd	$1, (stream)
	tbit	$7, count
	bfs	.Lrepeat
	movd	(stream), (from)
	movw	count, r10
	br	.Lskip
.Lrepeat:
	addw	$-124, count
	loadw	0(stream), r10
	movd	(to), (from)
	subd	(r11,r10), (from)
	movw	$2, r10
.Lskip:
	/* (r11,r10) = the bytes that follow this token's first. */
	addd	(r11,r10), (stream)
.Lbyte:
	loadb	0(from), r7
	storb	r7, 0(to)
	addd	$1, (from)
	addd	$1, (to)
	addw	$-1, count
	cmpw	$0, count
	bne	.Lbyte
	cmpd	(to), (end)
	bne	.Ltoken
	jump	(ra)
END(__init_unpack)
