/* SPDX-License-Identifier: BSD-2-Clause */
/* UDP over IPv4 through a looped-back interface: buffers, headers and checksums.
 * Build: -I@lwip/src/include @lwip/src/core/def.c @lwip/src/core/inet_chksum.c
 * Build: @lwip/src/core/ip.c @lwip/src/core/mem.c @lwip/src/core/memp.c
 * Build: @lwip/src/core/netif.c @lwip/src/core/pbuf.c @lwip/src/core/udp.c
 * Build: @lwip/src/core/ipv4/icmp.c @lwip/src/core/ipv4/ip4.c @lwip/src/core/ipv4/ip4_addr.c
 */
#include "corpus.h"
#include <lwip/ip.h>
#include <lwip/memp.h>
#include <lwip/udp.h>

enum { PORT = 5004, PACKETS = 80, PAYLOAD_BYTES = 200 };

static struct pbuf *on_wire;
static int delivered;

static err_t transmit(struct netif *interface, struct pbuf *packet, const ip4_addr_t *to)
{
    (void)interface;
    (void)to;
    on_wire = pbuf_clone(PBUF_RAW, PBUF_POOL, packet);
    return on_wire ? ERR_OK : ERR_MEM;
}

static err_t set_up(struct netif *interface)
{
    interface->output = transmit;
    interface->mtu = 576;
    interface->flags = NETIF_FLAG_LINK_UP;
    return ERR_OK;
}

static void deliver(void *context, struct udp_pcb *socket, struct pbuf *packet,
                    const ip_addr_t *from, u16_t port)
{
    (void)context;
    (void)socket;
    (void)from;
    digest16(port + packet->tot_len + pbuf_get_at(packet, packet->tot_len - 1));
    delivered++;
    pbuf_free(packet);
}

int main(void)
{
    static struct netif interface;
    static uint8_t payload[PAYLOAD_BYTES];
    ip4_addr_t address, mask;
    IP4_ADDR(&address, 192, 0, 2, 1);
    IP4_ADDR(&mask, 255, 255, 255, 0);
    mem_init();
    memp_init();
    netif_add(&interface, &address, &mask, &address, NULL, set_up, ip_input);
    netif_set_up(&interface);
    struct udp_pcb *socket = udp_new();
    udp_bind(socket, IP_ADDR_ANY, PORT);
    udp_recv(socket, deliver, NULL);

    fill_random(payload, PAYLOAD_BYTES);
    for (int i = 0; i < PACKETS; i++) {
        u16_t bytes = 20 + next_random() % (PAYLOAD_BYTES - 20);
        struct pbuf *packet = pbuf_alloc(PBUF_TRANSPORT, bytes, PBUF_RAM);
        if (pbuf_take(packet, payload, bytes) != ERR_OK ||
            udp_sendto(socket, packet, &address, PORT) != ERR_OK)
            return 2;
        pbuf_free(packet);
        digest_bytes(on_wire->payload, 28);
        interface.input(on_wire, &interface);
    }
    return delivered != PACKETS ? 3 : verdict(0xc53d935a);
}
