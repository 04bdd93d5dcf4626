import { auditPage, forAuditor } from "./staff-page.js";

export const disputesScreen = forAuditor(async () => auditPage("Disputes"));
