"""Staff posts, as the desk names them."""

from flask import g

from umpire.battle.core.posts import post_of


def post_name(role: str, ccp_id: str | None) -> str:
    ccps = {ccp["id"]: ccp["name"] for ccp in g.event.ccps}
    return f"{role.capitalize()}, {ccps.get(ccp_id, ccp_id)}" if ccp_id else role.capitalize()


def post_of_phone(device_id: str) -> str:
    post = post_of(device_id)
    return post_name(post.role, post.ccp)
