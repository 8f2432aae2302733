/* SPDX-License-Identifier: BSD-2-Clause */
/* lwIP with UDP over IPv4 only, and no operating system. */
#define NO_SYS 1
#define SYS_LIGHTWEIGHT_PROT 0
#define LWIP_TIMERS 0
#define LWIP_NETCONN 0
#define LWIP_SOCKET 0
#define LWIP_TCP 0
#define LWIP_ARP 0
#define LWIP_STATS 0
#define MEM_ALIGNMENT __SIZEOF_POINTER__
#define MEM_SIZE 4000
#define PBUF_POOL_SIZE 24
#define PBUF_POOL_BUFSIZE 128
#define IP_REASSEMBLY 0
#define IP_FRAG 0
