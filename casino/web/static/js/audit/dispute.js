import { auditPage, forAuditor } from "./staff-page.js";

export const disputeScreen = forAuditor(async () => auditPage("Disputes"));
