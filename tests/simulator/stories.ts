/** Each fault alone, against the real server, where a whole day would only say that something went wrong. */
import "./stories/clocks";
import "./stories/handover";
import "./stories/kept-columns";
import "./stories/network";
import "./stories/no-server";
import "./stories/solo";
import "./stories/old-apps";
import "./stories/plans";
import "./stories/readiness";
import "./stories/relay";
import "./stories/restore";
import "./stories/storage";
