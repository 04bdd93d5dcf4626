import { auditPage, forAuditor } from "./staff-page.js";

export const teamsScreen = forAuditor(async () => auditPage("Teams"));
